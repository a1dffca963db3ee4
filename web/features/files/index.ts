export { DownloadButton, FileLinks } from "./Download.tsx";
export { FileUploader } from "./FileUploader.tsx";
