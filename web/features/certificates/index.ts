export { CertificatePanel } from "./CertificatePanel.tsx";
export {
  CertificationOutlook,
  CertifiedElsewhere,
  OrganisationCertificates,
} from "./OrganisationCertificates.tsx";
