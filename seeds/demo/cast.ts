import type { Tier } from "#domain/organisations";
import type { StoryName } from "./stories.ts";

export interface ClientSketch {
  name: string;
  industry: string;
  headcount: number;
  /** Who answers the questions, and who signs for them. */
  people: [worker: string, director: string];
  /** Their addresses, where they are demo accounts. */
  accounts?: [worker: string, director?: string];
  stories: StoryName[];
}

export interface PartnerSketch {
  name: string;
  tier: Tier;
  admin: { name: string; email: string };
  sales?: { name: string; email: string };
  clients: ClientSketch[];
}

function client(
  name: string,
  industry: string,
  headcount: number,
  people: ClientSketch["people"],
  ...stories: StoryName[]
): ClientSketch {
  return { name, industry, headcount, people, stories };
}

/** Invented companies and people. */
export const PARTNERS: PartnerSketch[] = [
  {
    name: "Northgate IT",
    tier: "tier-1",
    admin: { name: "Priya Nair", email: "partner@demo.test" },
    sales: { name: "Sam Whitlock", email: "sales@demo.test" },
    clients: [
      {
        ...client("Bramley Logistics", "Transport", 42, ["Chloe Marsh", "Ben Okafor"]),
        accounts: ["customer@demo.test", "board@demo.test"],
        stories: ["dueForRenewal", "nearlyDone"],
      },
      client("Alder Dental Care", "Health", 14, ["Hana Lewis", "Omar Siddiq"], "queued"),
      client("Copperfield Law", "Legal", 28, ["Tom Reeve", "Ines Duarte"], "halfMarked"),
      client("Dunmore Foods", "Food", 120, ["Kerry Boyle", "Alan Frost"], "returned"),
      {
        ...client("Elmstead Housing", "Housing", 65, ["Jo Pritchard", "Ravi Menon"], "passed"),
        accounts: ["plus-customer@demo.test"],
      },
      client("Foxglove Media", "Media", 9, ["Max Ellery", "Zoe Hart"], "failed", "notStarted"),
      client("Greyling Marine", "Engineering", 33, ["Ian Moss", "Freya Dunn"], "expired"),
      client("Hollis Recruitment", "Staffing", 18, ["Amy Tan", "Paul Hollis"], "revoked"),
      client("Ivybridge Vets", "Health", 11, ["Nia Evans", "Carl Webb"], "awaitingSignature"),
      client("Netherby Engineering", "Engineering", 19, ["Sol Barker", "Una Quinn"], "certified"),
      client("Oakhurst Care", "Health", 21, ["Bea Nolan", "Kofi Mensah"], "certified"),
      client("Pennant Print", "Printing", 12, ["Joel Amis", "Rita Penn"], "renewable"),
      client("Quarry Lane Garage", "Motor trade", 15, ["Tess Harlow", "Vic Rowe"], "tolerated"),
    ],
  },
  {
    name: "Kestrel Networks",
    tier: "tier-2",
    admin: { name: "Rhys Morgan", email: "rival-partner@demo.test" },
    clients: [
      {
        ...client("Fenwick Architects", "Design", 22, ["Rosa Klein", "Hugh Fenwick"]),
        accounts: ["rival-customer@demo.test"],
        stories: ["dueForRenewal", "returned"],
      },
      client("Juniper Travel", "Travel", 16, ["Leo Grant", "Mia Shah"], "expired", "queued"),
      client("Kiln Lane Brewery", "Food", 25, ["Dan Oakes", "Sue Platt"], "failed", "halfMarked"),
      client(
        "Larkin Surveying",
        "Property",
        8,
        ["Eve Cole", "Ted Larkin"],
        "revoked",
        "nearlyDone",
      ),
      client("Marlow Tutors", "Education", 30, ["Ada Bell", "Raj Gill"], "passed"),
    ],
  },
];
