import { SimpleGrid, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { profileInput } from "#domain/organisations";
import { roleLabel } from "#domain/tenancy";
import { useSession } from "#web/lib/session.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Columns } from "#web/ui/Columns.tsx";
import { Facts } from "#web/ui/Facts.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { TextField } from "#web/ui/form/fields.tsx";
import { NameFields } from "./NameFields.tsx";
import { OwnerOnly } from "./OwnerOnly.tsx";
import { OwnAccountDocument, UpdateProfileDocument } from "./account.generated.ts";

function ProfileForm(): ReactNode {
  const { refresh } = useSession();
  const result = useRead(OwnAccountDocument, {});
  const update = useAction(UpdateProfileDocument);
  return (
    <Loaded result={result}>
      {({ account: { name, familyName, jobTitle, phone } }) => (
        <Form
          schema={profileInput}
          initialValues={{ name, familyName, jobTitle: jobTitle ?? "", phone: phone ?? "" }}
          onSubmit={async (typed) => {
            await update(typed);
            toastSuccess("Profile saved");
            result.retry();
            refresh();
          }}
        >
          <NameFields />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextField
              name="jobTitle"
              label="Job title (optional)"
              autoComplete="organization-title"
            />
            <TextField name="phone" label="Phone (optional)" type="tel" autoComplete="tel" />
          </SimpleGrid>
          <SubmitButton>Save profile</SubmitButton>
        </Form>
      )}
    </Loaded>
  );
}

function Access(): ReactNode {
  const { email, roles } = useSession();
  const held = roles.map(({ role, orgId, orgName }) => (
    <span key={role + orgId}>
      {roleLabel(role)}, {orgName}
    </span>
  ));
  return (
    <Panel title="Access">
      <Facts
        facts={[
          { label: "Signs in as", value: email, wide: true },
          {
            label: roles.length > 1 ? "Roles" : "Role",
            value: <Stack gap={2}>{held}</Stack>,
            wide: true,
          },
        ]}
      />
    </Panel>
  );
}

export default function ProfilePage(): ReactNode {
  return (
    <Columns aside={<Access />}>
      <OwnerOnly what="this profile">
        <Panel title="Your details" description="The people you work with here see these.">
          <ProfileForm />
        </Panel>
      </OwnerOnly>
    </Columns>
  );
}
