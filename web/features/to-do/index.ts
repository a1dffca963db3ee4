export { ToDoSummary } from "./ToDoSummary.tsx";
