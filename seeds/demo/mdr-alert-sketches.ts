/** One of Wazuh's alerts, in the few words that differ between them. */
export interface WazuhSketch {
  rule: string;
  level: number;
  title: string;
  agent: string;
  account?: string;
  technique?: string;
  log?: string;
}

const GUESSING = {
  rule: "5712",
  level: 10,
  title: "Many failed SSH sign-ins from one address",
  technique: "T1110",
  account: "root",
  log: "sshd[2211]: Failed password for root from 203.0.113.45 port 51724 ssh2",
};

const NEW_ADMIN = {
  rule: "60154",
  level: 12,
  title: "An account was added to the local administrators",
  technique: "T1098",
  account: "helpdesk2",
};

const NEW_SERVICE = {
  rule: "61138",
  level: 7,
  title: "A new Windows service was installed",
  technique: "T1543.003",
};

/** What a week of an office's computers sends, with nothing much the matter. */
export const EVERYDAY: Omit<WazuhSketch, "agent">[] = [
  { rule: "60122", level: 5, title: "A Windows sign-in failed", account: "reception" },
  { rule: "2902", level: 5, title: "A software package was installed" },
  { rule: "550", level: 5, title: "A watched file changed", technique: "T1565.001" },
  { rule: "60227", level: 4, title: "A USB drive was plugged in", technique: "T1091" },
  { rule: "60115", level: 6, title: "An account was locked out", account: "j.okafor" },
];

const onLaptop = { agent: "BL-LT-014", account: "BRAMLEY\\d.price" };

/** Alerts a few minutes apart, and how many hours ago the last of them was. */
export type Episode = [hoursAgo: number, alerts: WazuhSketch[]];

const guessingAt = (agent: string, times: number): WazuhSketch[] =>
  Array.from({ length: times }, () => ({ ...GUESSING, agent }));

export const EPISODES: Record<string, Episode[]> = {
  "Bramley Logistics": [
    [54 * 24, [{ ...NEW_SERVICE, agent: "BL-LT-006" }]],
    [45 * 24, guessingAt("BL-SFTP-01", 5)],
    [36 * 24, [{ ...NEW_ADMIN, agent: "BL-LT-002" }]],
    [26 * 24, guessingAt("BL-SFTP-01", 6)],
    [19 * 24, [{ ...NEW_SERVICE, agent: "BL-LT-003" }]],
    [12 * 24, [{ ...NEW_ADMIN, agent: "BL-LT-008" }]],
    [5 * 24, guessingAt("BL-SFTP-01", 4)],
    [
      3,
      [
        {
          ...onLaptop,
          rule: "100210",
          level: 10,
          title: "Word opened from a mail attachment started a script",
          technique: "T1566.001",
          log: "WINWORD.EXE Delivery-note-4471.docm -> wscript.exe",
        },
        {
          ...onLaptop,
          rule: "100211",
          level: 12,
          title: "PowerShell ran an encoded command in a hidden window",
          technique: "T1059.001",
          log: "powershell.exe -NoProfile -WindowStyle Hidden -EncodedCommand ZABlAG0AbwA=",
        },
        {
          ...onLaptop,
          rule: "100212",
          level: 15,
          title: "A process read passwords from LSASS",
          technique: "T1003.001",
          log: "C:\\Users\\Public\\update.exe opened lsass.exe with access 0x1010",
        },
      ],
    ],
  ],
  "Fenwick Architects": [
    [15 * 24, guessingAt("FA-FILES-01", 5)],
    [30, [{ ...NEW_ADMIN, agent: "FA-LT-002" }]],
  ],
  "Elmstead Housing": [
    [22 * 24, [{ ...NEW_SERVICE, agent: "EH-LT-005" }]],
    [9 * 24, guessingAt("EH-WEB-01", 3)],
  ],
};

/** OCSF findings about Bramley's cloud account: hours ago, severity_id, title, technique. */
export const CLOUD_FINDINGS: [number, number, string, string][] = [
  [16 * 24, 2, "A storage bucket's access log was turned off", "T1562.008"],
  [7 * 24, 0, "An access key was used from a new network", "T1078.004"],
  [20, 4, "A storage bucket was opened to the public", "T1530"],
];
