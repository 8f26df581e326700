"""NetworkX as a peer: `read FORMAT` describes standard input, and `write` prints sample files."""

import io
import json
import sys

import networkx as nx


def read(name):
    data = sys.stdin.buffer.read()
    kind = nx.DiGraph if data.startswith(b"# directed") else nx.Graph
    graph = {
        "graphml": lambda: nx.read_graphml(io.BytesIO(data), node_type=int),
        "edges": lambda: nx.read_edgelist(io.BytesIO(data), nodetype=int, create_using=kind),
        "graph6": lambda: nx.from_graph6_bytes(data),
        "sparse6": lambda: nx.from_sparse6_bytes(data),
    }[name]()
    order = list if graph.is_directed() else sorted
    return {
        "directed": graph.is_directed(),
        "edges": sorted(order(edge) for edge in graph.edges()),
        "labels": [graph.nodes[node].get("label") for node in sorted(graph)],
        "title": graph.graph.get("name"),
    }


def write():
    graphs = [
        nx.petersen_graph(),
        nx.complete_graph(5),
        nx.complete_bipartite_graph(3, 3),
        nx.karate_club_graph(),
        nx.florentine_families_graph(),
        nx.relabel_nodes(nx.dodecahedral_graph(), lambda node: 100 + 7 * node),
    ]
    writers = [nx.write_adjlist, nx.write_edgelist, nx.write_graphml_xml, nx.write_sparse6]
    for graph in graphs:
        for writer in writers:
            file = io.BytesIO()
            writer(graph, file)
            yield {
                "text": file.getvalue().decode(),
                "degrees": sorted(degree for _, degree in graph.degree()),
                "planar": nx.check_planarity(graph)[0],
            }


print(json.dumps(read(sys.argv[2]) if sys.argv[1] == "read" else list(write())))
