export function startDiagram() {}
