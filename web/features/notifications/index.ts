export const InboxButton = (): null => null;
