import { Tabs } from "@mantine/core";
import type { ReactNode } from "react";
import { type Proof, proofsFor } from "#domain/scan-targets";
import { Dialog } from "#web/ui/Dialog.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import type { ListedTarget, TargetDialogProps } from "../use-targets.ts";
import { ApprovalRequest } from "./ApprovalRequest.tsx";
import { CheckedProofSteps } from "./CheckedProofSteps.tsx";

const TABS: Record<Proof, string> = { dns: "DNS record", file: "File", approval: "Approval" };

export function OwnershipDialog(props: TargetDialogProps & { all: ListedTarget[] }): ReactNode {
  const { target, onClose } = props;
  const proofs = proofsFor(target);
  const first = target.ownership === "unproven" ? proofs[0] : "approval";
  return (
    <Dialog title="Prove ownership" size="lg" closeOnClickOutside={false} onClose={onClose}>
      <UserText mb="sm">
        Show that <strong>{target.value}</strong> is yours to scan.{" "}
        {proofs.length > 1 ? "Any one of these ways will do." : "A range always needs approval."}
      </UserText>
      <Tabs defaultValue={first}>
        <Tabs.List aria-label="Ways to prove it">
          {proofs.map((proof) => (
            <Tabs.Tab key={proof} value={proof}>
              {TABS[proof]}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {proofs.map((proof) => (
          <Tabs.Panel key={proof} value={proof} pt="md">
            {proof === "approval" ? (
              <ApprovalRequest {...props} />
            ) : (
              <CheckedProofSteps {...props} proof={proof} />
            )}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Dialog>
  );
}
