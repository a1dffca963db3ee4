export { OrganisationPicker } from "./pickers.tsx";
