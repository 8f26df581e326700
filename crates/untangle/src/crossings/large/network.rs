//! A level whose edges have weights, and the smaller ones that merging its nodes gives.

use graphe_core::Rng;

use crate::Level;
use crate::level::pack;

/// An edge is merged only if it ties one of its ends this closely, beside that end's closest tie.
/// So a shortcut between distant parts is left alone.
const LEAST_TIE: f64 = 0.6;

/// An edge, as seen from one of its ends.
#[derive(Clone, Copy)]
pub(super) struct Link {
    other: u32,
    edge: u32,
    pub weight: i32,
}

impl Link {
    #[inline(always)]
    pub fn other(self) -> usize {
        self.other as usize
    }

    #[inline(always)]
    pub fn edge(self) -> usize {
        self.edge as usize
    }
}

/// A connected graph in which a crossing counts for the product of its two edges' weights.
pub(super) struct Network {
    pub level: Level,
    /// How many edges of the original level each edge stands for.
    pub weights: Vec<i32>,
    /// How many nodes of the original level each node stands for.
    sizes: Vec<u32>,
    /// The links of node `n` are `links[starts[n]..starts[n + 1]]`.
    links: Vec<Link>,
    starts: Vec<u32>,
}

impl Network {
    /// The network in which nothing is merged yet.
    pub fn of(level: &Level) -> Self {
        Self::new(level.clone(), vec![1; level.edge_count()], vec![1; level.node_count()])
    }

    fn new(level: Level, weights: Vec<i32>, sizes: Vec<u32>) -> Self {
        let (mut links, mut starts) = (Vec::new(), vec![0]);
        for node in 0..level.node_count() {
            links.extend(level.incident(node).map(|edge| Link {
                other: level.other_end(edge, node) as u32,
                edge: edge as u32,
                weight: weights[edge],
            }));
            starts.push(links.len() as u32);
        }
        Self { level, weights, sizes, links, starts }
    }

    pub fn node_count(&self) -> usize {
        self.level.node_count()
    }

    pub fn mean_weight(&self) -> f64 {
        f64::from(self.weights.iter().sum::<i32>()) / self.weights.len().max(1) as f64
    }

    #[inline(always)]
    pub fn links(&self, node: usize) -> &[Link] {
        &self.links[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    /// A network with about three fifths of the nodes, and the one that each node went into.
    pub fn merged(&self, rng: &mut Rng) -> (Self, Vec<usize>) {
        let leaders = self.leaders(rng);
        let (mut groups, mut sizes) = (vec![0; leaders.len()], Vec::new());
        for node in (0..leaders.len()).filter(|&node| leaders[node] == node) {
            groups[node] = sizes.len();
            sizes.push(0);
        }
        for (node, &leader) in leaders.iter().enumerate() {
            groups[node] = groups[leader];
            sizes[groups[node]] += self.sizes[node];
        }
        let merged_ends = || self.level.edges().map(|ends| ends.map(|end| groups[end]));
        let keys = merged_ends().filter(|[a, b]| a != b).map(|[a, b]| pack(a.min(b), a.max(b)));
        let level = Level::from_keys(sizes.len(), keys.collect());
        let mut weights = vec![0; level.edge_count()];
        for ([a, b], weight) in merged_ends().zip(&self.weights) {
            if let Some(edge) = level.edge_between(a, b) {
                weights[edge] += weight;
            }
        }
        (Self::new(level, weights, sizes), groups)
    }

    /// For each node, the neighbour that it merges into, or else itself.
    fn leaders(&self, rng: &mut Rng) -> Vec<usize> {
        let (nodes, edges) = (self.node_count(), self.edges_by_merit(rng));
        let (mut leaders, mut is_merged) = (Vec::from_iter(0..nodes), vec![false; nodes]);
        let mut merges = 0;
        for &[a, b] in &edges {
            if !is_merged[a] && !is_merged[b] && merges < nodes * 2 / 5 {
                (leaders[b], is_merged[a], is_merged[b]) = (a, true, true);
                merges += 1;
            }
        }
        // Around a hub there are few pairs to make, so its neighbours join it several at a time.
        for [joining, host] in edges.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]) {
            if !is_merged[joining] && leaders[host] == host && merges < nodes / 4 {
                (leaders[joining], is_merged[joining], is_merged[host]) = (host, true, true);
                merges += 1;
            }
        }
        leaders
    }

    /// The edges that may be merged, first those that matter most to small nodes.
    fn edges_by_merit(&self, rng: &mut Rng) -> Vec<[usize; 2]> {
        let ties = self.ties();
        let ties_of = |node| self.links(node).iter().map(|link| ties[link.edge()]);
        let nodes = 0..self.node_count();
        let closest: Vec<f64> = nodes.clone().map(|it| ties_of(it).fold(0.0, f64::max)).collect();
        let totals: Vec<f64> = nodes.map(|node| ties_of(node).sum()).collect();
        let mut ranked = Vec::new();
        for ([a, b], &tie) in self.level.edges().zip(&ties) {
            if tie >= LEAST_TIE * closest[a].min(closest[b]) {
                let luck = 1.0 + rng.fraction() / 4.0;
                let size = f64::from(self.sizes[a] + self.sizes[b]);
                ranked.push((luck * tie / totals[a].min(totals[b]) / size, [a, b]));
            }
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().map(|(_, ends)| ends).collect()
    }

    /// How closely each edge ties its ends: its weight, and that of the triangles that it is in.
    fn ties(&self) -> Vec<f64> {
        let mut ties: Vec<f64> = self.weights.iter().map(|&weight| weight.into()).collect();
        let mut weight_to = vec![0; self.node_count()];
        for node in 0..self.node_count() {
            let links = self.links(node);
            links.iter().for_each(|link| weight_to[link.other()] = link.weight);
            for link in links {
                // Each edge is seen from its busier end, so that a hub's links are read once.
                let onward = self.links(link.other());
                if (onward.len(), link.other()) < (links.len(), node) {
                    let shared = onward.iter().map(|next| next.weight.min(weight_to[next.other()]));
                    ties[link.edge()] += f64::from(shared.sum::<i32>());
                }
            }
            links.iter().for_each(|link| weight_to[link.other()] = 0);
        }
        ties
    }
}
