export { ClientList } from "./ClientList.tsx";
