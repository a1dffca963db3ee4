import { ListTodo } from "lucide-react";
import { CLIENT_SIDE } from "#domain/tenancy";
import type { Route } from "./route.ts";

export const toDoRoutes: Route[] = [
  {
    path: "/application/to-do",
    groups: ["partner", "customer"],
    roles: CLIENT_SIDE,
    page: () => import("#web/features/to-do/ToDoPage.tsx"),
    nav: { label: "To do", icon: ListTodo },
  },
];
