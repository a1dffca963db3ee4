import type { ReactNode } from "react";
export const TermsGate = ({ children }: { children: ReactNode }): ReactNode => children;
export const Telemetry = (): ReactNode => null;
