import {
  type ASTVisitor,
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type ValidationContext,
  concatAST,
  parse,
  separateOperations,
  specifiedRules,
  validate,
} from "graphql";

export interface OperationFile {
  path: string;
  text: string;
}

/** Hasura does not keep the order of an object's keys. */
function oneKeyPerOrdering(context: ValidationContext): ASTVisitor {
  return {
    ObjectValue(node) {
      if (node.fields.length > 1 && String(context.getInputType()).includes("_order_by")) {
        context.reportError(new GraphQLError("Give each order_by object one key, in a list."));
      }
    },
  };
}

const RULES = [...specifiedRules, oneKeyPerOrdering];

function declaredRoles({ text }: OperationFile): string[] {
  return /^# roles: (.+)$/m.exec(text)?.[1]?.split(/,\s*/) ?? [];
}

function fragmentsOf(files: OperationFile[]): DocumentNode {
  const { definitions } = concatAST(files.map(({ text }) => parse(text)));
  return {
    kind: Kind.DOCUMENT,
    definitions: definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION),
  };
}

/** Checks each operation against the schema of every role that its file's first line names. */
export function operationProblems(
  files: OperationFile[],
  schemas: Map<string, GraphQLSchema>,
): string[] {
  return files.flatMap((file) => {
    const roles = declaredRoles(file);
    if (roles.length === 0) return [`${file.path}: start with a line "# roles: …"`];
    const fragments = fragmentsOf(files.filter((other) => other !== file));
    const operations = Object.entries(separateOperations(concatAST([parse(file.text), fragments])));
    return roles.flatMap((role) => {
      const schema = schemas.get(role);
      if (!schema || role === "admin") return [`${file.path}: there is no role ${role}`];
      return operations.flatMap(([name, document]) => {
        const errors = validate(schema, document, RULES);
        return errors.map(({ message }) => `${file.path}: ${name}, as ${role}: ${message}`);
      });
    });
  });
}
