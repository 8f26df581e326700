// Reads a JSON list of flowcharts with Mermaid's own parser, and prints a list of their nodes and
// links, with `null` for each that Mermaid refuses.
import { text } from "node:stream/consumers";
import { JSDOM } from "jsdom";

// Mermaid cleans labels with DOMPurify, which looks for a window when it is loaded.
globalThis.window = new JSDOM("").window;
globalThis.document = window.document;
const { default: mermaid } = await import("mermaid");

async function read(chart) {
  if (!(await mermaid.parse(chart, { suppressErrors: true }))) return null;
  const { db } = await mermaid.mermaidAPI.getDiagramFromText(chart);
  const subgraphs = db.getSubGraphs().map((subgraph) => subgraph.id);
  const links = db.getEdges();
  // A subgraph that is only styled is listed among the nodes, and not drawn as one.
  const isDrawn = ({ id }) =>
    !subgraphs.includes(id) || links.some((link) => link.start === id || link.end === id);
  return {
    nodes: [...db.getVertices().values()].filter(isDrawn).map(({ id, text }) => ({ id, text })),
    links: links.map(({ start, end, type, stroke }) => ({ start, end, type, stroke })),
  };
}

const charts = [];
for (const chart of JSON.parse(await text(process.stdin))) charts.push(await read(chart));
console.log(JSON.stringify(charts));
