import { useNavigate } from "react-router-dom";
import { post } from "#web/lib/http.ts";

export interface Change {
  /** Says what has been done. */
  title: string;
  email: string;
}

/** A form's submit handler for a change that ends every sign-in, this one included. */
export function useCredentialChange(
  route: string,
  change: Change,
): (typed: object) => Promise<void> {
  const navigate = useNavigate();
  return async (typed) => {
    await post(`/api/account/${route}`, typed);
    await navigate("/sign-in-again", { state: change });
  };
}
