import type { QuestionContent } from "#domain/question-sets";
import { yesNoWithDetails } from "./answer-types.ts";

const PARTIAL_SCOPE = { number: "A2.1", anyOf: ["partial"] };

export const boundaryQuestions: QuestionContent[] = [
  {
    number: "A2.1",
    topicKey: "scope-extent",
    question: "How much of your organisation should the certificate cover?",
    guidance:
      "Covering everything is simplest, and is a condition of the included insurance. You can cover just a part if a firewall or VLAN (a separated section of a network) cuts it off from the rest; agree this with us first. If a network that you leave out can still reach the internet, your scope is partial. Cloud services can never be left out.",
    exampleAnswer: "The whole organisation",
    markingGuidance:
      "Pass when it agrees with the rest of the scope answers. A sub-set with no internet traffic either way does not prevent a whole-organisation scope. Ask for more if 'whole' is claimed while a connected network, site or team is left out.",
    answerType: {
      type: "Multiple_Choice",
      input: "RADIO",
      options: [
        { value: "whole", label: "The whole organisation" },
        { value: "partial", label: "Only part of it" },
      ],
    },
  },
  {
    number: "A2.2",
    topicKey: "scope-description",
    question: "How should the certificate describe the part that is covered?",
    guidance:
      "Name the business unit, its network and its location, so that a customer can tell what is included. These words are public, so leave out IP addresses, product names and anything else that would help an attacker.",
    exampleAnswer:
      "The surveying practice's office network in Bristol and its home workers, excluding the materials testing laboratory network.",
    markingGuidance:
      "Pass when it states the business unit, network boundary and location. Ask for more if it is vague, reveals sensitive detail, or draws the line around a project or type of data. A scope that leaves out cloud services or all end-user devices cannot be certified: send it back.",
    answerType: { type: "Long_Text" },
    shownWhen: PARTIAL_SCOPE,
  },
  {
    number: "A2.2.1",
    topicKey: "excluded-networks",
    question: "Which networks are you leaving out, and why?",
    guidance:
      "For each one, say where it is, what it is used for, why it is left out and whether it can reach the internet. This answer is not published.",
    exampleAnswer:
      "The laboratory network in Bristol. Its three PCs drive test rigs whose maker does not allow updates. It reaches the internet for remote servicing.",
    markingGuidance:
      "Pass when each exclusion is a real network, has a reason and agrees with A2.2. Ask for more if single devices or people are excluded while sharing an in-scope network.",
    answerType: { type: "Long_Text" },
    shownWhen: PARTIAL_SCOPE,
  },
  {
    number: "A2.2.2",
    topicKey: "excluded-network-separation",
    question: "How are those networks kept apart from the ones that are covered?",
    guidance:
      "Describe the firewall or VLAN between them, and any traffic that it lets through. A different Wi-Fi name or a rule that staff must follow is not enough. A simple diagram helps.",
    exampleAnswer:
      "The laboratory is on its own VLAN. The office firewall blocks all traffic between that VLAN and the office network in both directions.",
    markingGuidance:
      "Pass when a firewall or VLAN enforces the boundary. Ask for more if the mechanism or the permitted traffic is unclear. If nothing technical separates them, send it back: the excluded devices are in scope.",
    answerType: { type: "Long_Text" },
    shownWhen: PARTIAL_SCOPE,
    evidence: "Optional",
  },
  {
    number: "A2.3",
    topicKey: "networks-at-stated-sites",
    question: "Are all your in-scope networks at the addresses you have given us?",
    guidance:
      "Think of the addresses in A1.5 and A1.5.1. Answer no if you also have a network somewhere else, such as a data centre, or if you have no premises at all. The home networks of your staff do not count.",
    exampleAnswer: "Yes",
    markingGuidance:
      "Pass yes, or no with the other locations named. Ask for more if A2.4 lists a location that is not accounted for.",
    answerType: yesNoWithDetails(
      "no",
      "Say where the other networks are, or that you have no premises",
    ),
  },
  {
    number: "A2.3.1",
    topicKey: "internet-at-each-site",
    question: "Does each site have its own internet connection?",
    guidance:
      "Answer yes if each site has its own broadband, leased line or mobile router, if you have only one site, or if everyone works from home. Answer no if any site reaches the internet through another.",
    exampleAnswer: "Yes",
    markingGuidance:
      "Pass either answer. Each connection needs a boundary device in A2.5, so ask for more if there are more connected sites than devices.",
    answerType: { type: "Yes_No" },
  },
  {
    number: "A2.3.2",
    topicKey: "links-between-sites",
    question: "How are your sites linked to each other?",
    guidance:
      "Say what kind of link joins them, such as a private line or a site-to-site VPN, and at which site their traffic goes out to the internet. Your telecoms contract or IT supplier will tell you.",
    exampleAnswer:
      "Cardiff is joined to Bristol by a private leased line. Both offices reach the internet through the Bristol firewall.",
    markingGuidance:
      "Pass when each site's route to the internet passes through a firewall listed in A2.5. Ask for more if a route is unexplained or crosses an excluded network.",
    answerType: { type: "Long_Text" },
    shownWhen: { number: "A2.3.1", anyOf: ["no"] },
  },
  {
    number: "A2.4",
    topicKey: "networks",
    question: "Which networks are in scope?",
    guidance:
      "Add a row for each wired or wireless network that your work devices use, under whatever name you know it by. Include any network that you run on a cloud platform. Do not list IP addresses or individual home networks.",
    exampleAnswer: "Office network; Bristol; staff computers, phones and printers",
    markingGuidance:
      "Pass when every site has a network and the list agrees with A2.2. Accept none only where everyone works remotely. Ask for more if a site or a server has no network.",
    answerType: {
      type: "Table",
      rowName: "network",
      noneLabel: "We have no networks of our own",
      columns: [
        { key: "name", label: "Network", kind: "text", example: "Office network" },
        { key: "location", label: "Location", kind: "text", example: "Bristol" },
        { key: "purpose", label: "Used for", kind: "text", example: "Staff computers" },
      ],
    },
  },
  {
    number: "A2.4.1",
    topicKey: "remote-worker-count",
    question: "How many of your people work from home or on the move?",
    guidance:
      "Count everyone who works away from your sites, even for part of the week. Enter 0 if nobody does. The devices that they use for work are in scope wherever they are.",
    exampleAnswer: "9",
    markingGuidance:
      "Pass a figure that fits the headcount and A2.4.2. Ask for more if it is 0 although the applicant has no premises or describes remote access elsewhere.",
    answerType: { type: "Free_Text", format: "number" },
  },
  {
    number: "A2.4.2",
    topicKey: "remote-worker-connection",
    question: "How do those people connect to your systems?",
    guidance:
      "Say whether they use their own broadband, a router that you supplied or a company VPN. A home router is in scope only if you supplied it; otherwise the firewall on the laptop is the boundary. If nobody works remotely, say so.",
    exampleAnswer:
      "They use their own broadband and sign in to Microsoft 365 directly. Each laptop's firewall is on. We supply no routers and have no VPN.",
    markingGuidance:
      "Pass when the boundary is clear: a software firewall, a supplied router, or the firewall at the far end of a corporate VPN. Ask for more if supplied routers are missing from A2.5 or A4.1.1 contradicts this.",
    answerType: { type: "Long_Text" },
  },
];
