export { DetailsPanel } from "./DetailsPanel.tsx";
export { OrganisationMenu } from "./OrganisationMenu.tsx";
export { AccessHistory } from "./access/AccessHistory.tsx";
export { FieldGroup } from "./forms/FieldGroup.tsx";
export { OrganisationField } from "./forms/OrganisationField.tsx";
export { PeoplePanel } from "./people/PeoplePanel.tsx";
