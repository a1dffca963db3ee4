export { InboxButton } from "./InboxButton.tsx";
export { TestMailButton } from "./LazyTestMailButton.tsx";
