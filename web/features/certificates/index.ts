export { CertificatePanel } from "./CertificatePanel.tsx";
