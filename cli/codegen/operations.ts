import {
  type ASTVisitor,
  type DefinitionNode,
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type ValidationContext,
  parse,
  separateOperations,
  specifiedRules,
  validate,
} from "graphql";

export interface OperationFile {
  path: string;
  text: string;
}

export interface FileOfOperations {
  path: string;
  roles: string[];
  operations: [name: string, document: DocumentNode][];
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

function fragmentsIn({ definitions }: DocumentNode): DefinitionNode[] {
  return definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
}

/** Each file's roles, and its operations by name, each with the fragments that it uses. */
export function readOperations(files: OperationFile[]): FileOfOperations[] {
  const parsed = files.map((file) => ({ file, own: parse(file.text) }));
  return parsed.map(({ file, own }) => {
    const borrowed = parsed.flatMap((other) => (other.own === own ? [] : fragmentsIn(other.own)));
    const definitions = [...own.definitions, ...borrowed];
    const operations = Object.entries(separateOperations({ ...own, definitions }));
    return { path: file.path, roles: declaredRoles(file), operations };
  });
}

/** Checks each operation against the schema of every role that its file's first line names. */
export function operationProblems(
  files: OperationFile[],
  schemas: Map<string, GraphQLSchema>,
): string[] {
  return readOperations(files).flatMap(({ path, roles, operations }) => {
    if (roles.length === 0) return [`${path}: start with a line "# roles: …"`];
    return roles.flatMap((role) => {
      const schema = schemas.get(role);
      if (!schema || role === "admin") return [`${path}: there is no role ${role}`];
      return operations.flatMap(([name, document]) => {
        const errors = validate(schema, document, RULES);
        return errors.map(({ message }) => `${path}: ${name}, as ${role}: ${message}`);
      });
    });
  });
}
