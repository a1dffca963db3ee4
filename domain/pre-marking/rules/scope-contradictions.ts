import { numberIn } from "#domain/question-sets";
import { anyOf, chose, hasRows, listsAny, not, rowsOf } from "../reading.ts";
import type { AnswersByTopic, Rule } from "../rule.ts";
import { contradiction } from "./contradiction.ts";
import { FIREWALLS, SCOPE } from "./requirements.ts";

const END_USER_TABLES = ["computers", "thin-clients", "mobile-devices"];

/** The registered address is not counted, since nobody need work there. */
function hasMoreSitesThanFirewalls(answers: AnswersByTopic): boolean | undefined {
  const sites = rowsOf(answers, "working-addresses");
  const quantities = rowsOf(answers, "firewalls-and-routers", ["quantity"])?.map(({ quantity }) =>
    numberIn({ text: quantity }),
  );
  // With none at all, each device's own firewall is the boundary.
  if (!sites || !quantities?.length || quantities.includes(0)) return undefined;
  return sites.length > quantities.reduce((sum, quantity) => sum + quantity, 0);
}

export const SCOPE_CONTRADICTIONS: Rule[] = [
  contradiction("no-end-user-devices", SCOPE.endUsers, {
    topicKeys: END_USER_TABLES,
    when: ({ answers }) => END_USER_TABLES.map((topic) => not(hasRows(answers, topic))),
    why: "No computers, thin clients, phones or tablets are declared, and a scope without any is not valid.",
    fix: "List the devices that people work on, including their own where they reach your data or services.",
  }),
  contradiction("sites-without-networks", SCOPE.networks, {
    topicKeys: ["networks", "firewalls-and-routers", "working-addresses"],
    when: ({ answers }) => [
      not(hasRows(answers, "networks")),
      anyOf(hasRows(answers, "firewalls-and-routers"), hasRows(answers, "working-addresses")),
    ],
    why: "No network is declared, yet there are working addresses or routers.",
    fix: "List the network at each site. None is right only where everyone works remotely.",
  }),
  contradiction("rented-servers-not-listed", SCOPE.devices, {
    topicKeys: ["servers", "cloud-services"],
    when: ({ answers }) => [
      listsAny(answers, "cloud-services", "kind", ["iaas"]),
      not(hasRows(answers, "servers")),
    ],
    why: "Rented infrastructure is among the cloud services, but no servers are declared.",
    fix: "List the virtual servers that you run there, or correct the kind of service.",
  }),
  contradiction("cloud-services-not-listed", SCOPE.cloud, {
    topicKeys: ["cloud-services", "cloud-mfa-available"],
    when: ({ answers }) => [
      not(hasRows(answers, "cloud-services")),
      chose(answers, "cloud-mfa-available", "no"),
    ],
    why: "No cloud services are declared, yet some are said to lack multi-factor authentication.",
    fix: "List every cloud service that you use, including those.",
  }),
  contradiction("sites-without-firewalls", FIREWALLS.everyDevice, {
    topicKeys: ["internet-at-each-site", "firewalls-and-routers"],
    when: ({ answers }) => [
      chose(answers, "internet-at-each-site", "yes"),
      hasMoreSitesThanFirewalls(answers),
    ],
    why: "Each site has its own internet connection, but there are more sites than firewalls and routers.",
    fix: "List the firewall or router of each site.",
  }),
  contradiction("no-firewall-of-either-kind", FIREWALLS.everyDevice, {
    topicKeys: ["boundary-firewalls", "software-firewalls", "firewalls-and-routers"],
    when: ({ answers }) => [
      chose(answers, "boundary-firewalls", "yes"),
      chose(answers, "software-firewalls", "no"),
      not(hasRows(answers, "firewalls-and-routers")),
    ],
    why: "Every device is said to be behind a firewall, but none is listed and some devices have their own off.",
    fix: "List your firewalls and routers, or switch on the firewall in every device.",
    mark: "non-compliant",
  }),
];
