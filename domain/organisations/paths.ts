export const PATHS = {
  organisations: "/client/manager",
  partners: "/client/platform-admin/add-partner",
  addPartner: "/client/platform-admin/add-partner/create",
  clients: "/client/platform-admin/end-client",
  addClient: "/client/platform-admin/end-client/create",
  partnerAddClient: "/client/partner-admin/end-client",
  users: "/client/users",
  addUser: "/client/platform-admin/add-user",
  partnerAddUser: "/client/partner-admin/add-user",
} as const;

export function organisationPath(id: string): string {
  return `${PATHS.organisations}/${id}`;
}

export function endClientsPath(partnerId: string): string {
  return `/client/platform-admin/${partnerId}/endClients`;
}
