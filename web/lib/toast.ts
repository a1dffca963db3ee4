import { notifications } from "@mantine/notifications";
import { messageOf } from "./errors.ts";

function show(message: string, color: "green" | "red"): void {
  notifications.show({ message, color, withBorder: true, withCloseButton: false });
}

export function toastSuccess(message: string): void {
  show(message, "green");
}

export function toastError(error: unknown): void {
  show(messageOf(error), "red");
}
