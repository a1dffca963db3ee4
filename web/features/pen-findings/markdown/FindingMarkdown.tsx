import type { Nodes } from "mdast";
import { type ReactNode, createContext, use } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { isTooIntricate } from "#domain/common";
import { isSafeLink, pictureAt } from "#domain/pen-findings";
import type { Evidence } from "#domain/pen-test";
import { UserText } from "#web/ui/UserText.tsx";
import { EvidencePicture } from "./EvidencePicture.tsx";
import classes from "./markdown.module.css";

const NO_EVIDENCE: Evidence[] = [];
const EvidenceContext = createContext(NO_EVIDENCE);

interface Parent {
  children?: ReactNode;
}

/** Any other picture would tell its host who is reading the finding, and when. */
function Picture({ src = "", alt }: { src?: string; alt?: string }): ReactNode {
  const evidence = pictureAt(src, use(EvidenceContext));
  if (evidence) return <EvidencePicture key={evidence.fileId} evidence={evidence} alt={alt} />;
  return <em>[Picture not shown{alt && `: ${alt}`}]</em>;
}

function Link({ href = "", children }: Parent & { href?: string }): ReactNode {
  // A footnote's mark.
  if (href.startsWith("#")) return children;
  // Such an address is often the very thing that a finding is about.
  if (!isSafeLink(href))
    return (
      <>
        {children} ({href})
      </>
    );
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** The writer cannot know the page's outline, so their headings stay out of it. */
function Heading({ children }: Parent): ReactNode {
  return <p className={classes.heading}>{children}</p>;
}

// What scrolls takes focus, so that a keyboard can scroll it.
const COMPONENTS: Components = {
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((tag) => [tag, Heading])),
  a: Link,
  img: Picture,
  input: ({ checked }) => (checked ? "☑" : "☐"),
  pre: ({ children }) => (
    <pre className={classes.scroller} tabIndex={0}>
      {children}
    </pre>
  ),
  table: ({ children }) => (
    <div className={classes.scroller} tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
};

/** A block of HTML would be bare text, with no margins and none of its line breaks. */
function wrapHtmlBlocks(node: Nodes): void {
  if (node.type === "list") node.children.forEach(wrapHtmlBlocks);
  if (node.type !== "root" && node.type !== "blockquote" && node.type !== "listItem") return;
  const data = { hName: "div", hProperties: { className: [classes.asTyped ?? ""] } };
  for (const [index, child] of node.children.entries()) {
    if (child.type !== "html") wrapHtmlBlocks(child);
    else node.children[index] = { type: "paragraph", data, children: [child] };
  }
}

const PLUGINS = [remarkGfm, () => wrapHtmlBlocks];

/** `Link` and `Picture` judge each address, and nothing else is given one. */
const asWritten = (url: string): string => url;

interface Props {
  text: string;
  /** The only pictures that it may show. */
  evidences?: Evidence[];
}

/** HTML in the text is shown as it was typed, and is never run. */
export function FindingMarkdown({ text, evidences = NO_EVIDENCE }: Props): ReactNode {
  if (isTooIntricate(text)) return <UserText>{text}</UserText>;
  return (
    <div className={classes.markdown}>
      <EvidenceContext value={evidences}>
        <Markdown remarkPlugins={PLUGINS} components={COMPONENTS} urlTransform={asWritten}>
          {text}
        </Markdown>
      </EvidenceContext>
    </div>
  );
}
