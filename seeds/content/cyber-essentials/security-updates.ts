import type { CategoryContent } from "#domain/question-sets";
import { softwareColumns, yesNoWithDetails } from "./answer-types.ts";

export const securityUpdates: CategoryContent = {
  slug: "security-updates",
  name: "Security updates",
  description: "How you keep software supported, and install serious fixes within 14 days.",
  questions: [
    {
      number: "A6.1",
      topicKey: "operating-systems-supported",
      question:
        "Leaving aside anything fully cut off from the internet, do all your operating systems and firmware still get security fixes?",
      guidance:
        "Check each version in your device lists, and the firmware (built-in software) of your routers and firewalls, against the maker's support dates. Windows 10 needs Extended Security Updates unless it is a long-term edition still in support, and each Windows 11 release has its own end date. You can still answer yes if older systems sit in a separate network with no internet traffic in or out. Answering no fails the assessment.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes when A2.5 to A2.8 bear it out on the day of marking. Ask for proof of enrolment where extended updates are relied on. Fail on no, or if any in-scope system is unsupported, whatever the answer says.",
      answerType: { type: "Yes_No" },
      evidence: "Optional",
      automaticFailOn: ["no"],
    },
    {
      number: "A6.2",
      topicKey: "applications-supported",
      question:
        "Leaving aside anything fully cut off from the internet, do all your applications still get security fixes?",
      guidance:
        "Include browser extensions, plug-ins and components such as Java or .NET. Old copies of office, PDF and accounts software are the usual problem. You can still answer yes if older software sits in a separate network with no internet traffic in or out. Answering no fails the assessment.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes when the four lists that follow bear it out. Ask for more if a version is too vague to check. Fail on no, or if any in-scope application is unsupported.",
      answerType: { type: "Yes_No" },
      automaticFailOn: ["no"],
    },
    {
      number: "A6.2.1",
      topicKey: "browsers",
      question: "Which web browsers are installed?",
      guidance:
        "List each one with its version number, including any that came with the device and is rarely used. The number is on the browser's About page; opening that page usually starts an update too.",
      exampleAnswer: "Microsoft Edge, 154\nSafari, 26.6",
      markingGuidance:
        "Pass versions that were current when the answer was given. Ask for more on 'latest', or if a version has missed a serious fix for over 14 days, which bears on A6.5. Fail a discontinued browser that is in use.",
      answerType: {
        type: "Table",
        rowName: "browser",
        columns: softwareColumns("Microsoft Edge", "154"),
      },
    },
    {
      number: "A6.2.2",
      topicKey: "anti-malware-products",
      question: "Which anti-malware products are installed?",
      guidance:
        "Built-in protection such as Microsoft Defender counts. Give the product's version, not the number of today's virus definitions. On Windows see Windows Security, Settings, About.",
      exampleAnswer: "Microsoft Defender Antivirus, 4.18",
      markingGuidance:
        "Pass supported products that agree with A8.1. Accept none only where allow listing covers every device. Ask for more if a version is missing. Fail an unsupported product.",
      answerType: {
        type: "Table",
        rowName: "product",
        noneLabel: "We use no anti-malware software",
        columns: softwareColumns("Microsoft Defender Antivirus", "4.18"),
      },
    },
    {
      number: "A6.2.3",
      topicKey: "email-applications",
      question: "Which email applications are installed?",
      guidance:
        "List the programs on your computers and phones, and any mail server software that you run yourself. In classic Outlook, the version is under File, Office Account.",
      exampleAnswer: "Outlook for Microsoft 365, 2611",
      markingGuidance:
        "Pass supported versions, or none where mail is read in a browser. Ask for more if only a product name is given. Fail an unsupported mail application or server.",
      answerType: {
        type: "Table",
        rowName: "application",
        noneLabel: "We have none, or read email only in a browser",
        columns: softwareColumns("Outlook for Microsoft 365", "2611"),
      },
    },
    {
      number: "A6.2.4",
      topicKey: "office-applications",
      question: "Which office applications are installed?",
      guidance:
        "List the software that you use for documents, spreadsheets and presentations. In Word, the version is under File, Account. Office 2016 and Office 2019 no longer get security fixes.",
      exampleAnswer: "Microsoft 365 Apps for business, 2611",
      markingGuidance:
        "Pass supported versions, or none where the work is done in a browser. Ask for more if a subscription cannot be told from a one-off purchase. Fail an unsupported suite.",
      answerType: {
        type: "Table",
        rowName: "application",
        noneLabel: "We have none, or use them only in a browser",
        columns: softwareColumns("Microsoft 365 Apps for business", "2611"),
      },
    },
    {
      number: "A6.3",
      topicKey: "unlicensed-or-unsupported-software",
      question:
        "Do you have any software that is unlicensed, or that its maker no longer supports?",
      guidance:
        "Include software kept on an isolated network. Free and open-source software is licensed if you follow its terms, and supported if its maintainers still issue fixes. No is the answer to aim for.",
      exampleAnswer: "No",
      markingGuidance:
        "Pass no when the lists agree with it. Pass yes and judge the software through A6.3.1. Ask for more if it conflicts with A6.1, A6.2 or A6.6.",
      answerType: { type: "Yes_No" },
    },
    {
      number: "A6.3.1",
      topicKey: "unlicensed-or-unsupported-list",
      question: "Which software is it, and where does it run?",
      guidance:
        "Add a row for each product. Unsupported software on an in-scope device fails the assessment, so upgrade, remove or isolate it before you submit.",
      exampleAnswer: "PlotMaster, 7.2; unsupported; one PC on the isolated workshop network",
      markingGuidance:
        "Pass when each item is outside the scope or in a sub-set with no internet traffic either way. Ask for more if its location is unclear. Mark unlicensed software in scope as non-compliant. Fail unsupported software in scope.",
      answerType: {
        type: "Table",
        rowName: "product",
        columns: [
          ...softwareColumns("PlotMaster", "7.2"),
          {
            key: "problem",
            label: "Problem",
            kind: "choice",
            options: [
              { value: "unsupported", label: "Unsupported" },
              { value: "unlicensed", label: "Unlicensed" },
              { value: "both", label: "Both" },
            ],
          },
          {
            key: "location",
            label: "Where it runs",
            kind: "text",
            example: "Isolated workshop PC",
          },
        ],
      },
      shownWhen: { number: "A6.3", anyOf: ["yes"] },
    },
    {
      number: "A6.4",
      topicKey: "operating-system-fixes-in-14-days",
      question: "Do serious fixes for operating systems and firmware always go on within 14 days?",
      guidance:
        "A fix is serious if the maker calls it critical or high, scores it 7.0 or more on the CVSS v3 scale, or gives no rating. The 14 days start when it is released, not when you notice it. This covers routers and firewalls too, and fixes that are a change of setting. Answering no fails the assessment.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes when A6.4.1 or A6.4.2 shows how. Ask for more if firmware seems to be overlooked. Fail on no, or if the process described cannot meet 14 days, as with a monthly cycle that ignores release dates.",
      answerType: { type: "Yes_No" },
      automaticFailOn: ["no"],
    },
    {
      number: "A6.4.1",
      topicKey: "operating-system-automatic-updates",
      question: "Do all your operating systems and firmware update automatically?",
      guidance:
        "Automatic updates must be on wherever possible. Check Windows Update, Software Update on Apple devices, and the firmware page of your router. Answer no if anything has to be updated by hand; that is allowed if you keep to the 14 days.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes, or no with a sound process in A6.4.2. Ask for more if yes is claimed for equipment that has no automatic updates.",
      answerType: { type: "Yes_No" },
    },
    {
      number: "A6.4.2",
      topicKey: "operating-system-manual-updates",
      question: "How do you update the systems that do not update themselves?",
      guidance:
        "Name the systems and say why they are updated by hand. Say how you hear of a fix, who installs it and how you keep to 14 days when that person is away.",
      exampleAnswer:
        "The firewall has no automatic updates. Our IT supplier gets the maker's alerts, checks for firmware every Tuesday and installs serious fixes within 7 days. Two engineers share the job.",
      markingGuidance:
        "Pass a process with an owner that always lands within 14 days of release. Ask for more if no interval is given. If it takes longer, fail A6.4.",
      answerType: { type: "Long_Text" },
      shownWhen: { number: "A6.4.1", anyOf: ["no"] },
    },
    {
      number: "A6.5",
      topicKey: "application-fixes-in-14-days",
      question: "Do serious fixes for your applications always go on within 14 days?",
      guidance:
        "The test is the same: critical or high, 7.0 or more on the CVSS v3 scale, or no rating, counted from the day of release. An update that bundles several fixes counts if any one of them does. Remember browser extensions, PDF readers and meeting apps. Answering no fails the assessment.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes when the versions in A6.2.1 to A6.2.4 bear it out. Ask for more if they look stale. Fail on no, or if the process described cannot meet 14 days.",
      answerType: { type: "Yes_No" },
      automaticFailOn: ["no"],
    },
    {
      number: "A6.5.1",
      topicKey: "application-automatic-updates",
      question: "Do all your applications update automatically?",
      guidance:
        "Turn on automatic updates in each application and app store that offers them. A management tool that pushes updates out counts. Many updates finish only when the application is restarted. Answer no if any is updated by hand.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes, or no with a sound process in A6.5.2. Ask for more if specialist software named elsewhere is unlikely to update itself.",
      answerType: { type: "Yes_No" },
    },
    {
      number: "A6.5.2",
      topicKey: "application-manual-updates",
      question: "How do you update the applications that do not update themselves?",
      guidance:
        "Name them, and say how you hear of a fix, who installs it and how you confirm that it reached every device within 14 days.",
      exampleAnswer:
        "Our drawing package has no updater. The office manager checks the maker's site each Monday, our IT supplier installs any fix that week, and we confirm it in the inventory report.",
      markingGuidance:
        "Pass a process with an owner that reaches every device within 14 days of release. Ask for more if it is left to users with no check. If it takes longer, fail A6.5.",
      answerType: { type: "Long_Text" },
      shownWhen: { number: "A6.5.1", anyOf: ["no"] },
    },
    {
      number: "A6.6",
      topicKey: "unsupported-software-removed",
      question: "Do you remove all software once its maker stops supporting it?",
      guidance:
        "It must be uninstalled, not just left unused. Answer no if you have to keep some. That is allowed only in a separate network, behind a firewall or VLAN that blocks all internet traffic in and out, or in a part of the organisation that your scope leaves out.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes, or no where a firewall or VLAN isolates everything that is kept. If that network still reaches the internet, the scope in A2.1 must be partial. Ask for more if the isolation is unclear. Fail if unsupported software remains in scope.",
      answerType: yesNoWithDetails("no", "What do you keep, why, and how is it isolated?"),
    },
    {
      number: "A6.7",
      topicKey: "unsupported-software-isolation",
      question: "Can you show how the software that you keep is isolated?",
      guidance:
        "Upload a network diagram, or a screenshot of the firewall rules, to back up your explanation in A6.6. It should show where the devices sit and what blocks their traffic. Hide any passwords or keys first.",
      exampleAnswer:
        "A one-page diagram showing the workshop VLAN, with the firewall rules that deny all traffic to and from it.",
      markingGuidance:
        "Pass when the file, or A6.6 alone, shows the isolation. Ask for a diagram or the rules if A6.6 leaves doubt. Fail if it shows unsupported software in scope with a route to or from the internet.",
      answerType: { type: "Upload" },
      shownWhen: { number: "A6.6", anyOf: ["no"] },
      optional: true,
    },
  ],
};
