export { SetupNotice } from "./SetupNotice.tsx";
