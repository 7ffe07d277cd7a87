import {
  CamelCasePlugin,
  type Dialect,
  type IdentifierNode,
  type PluginTransformQueryArgs,
  PostgresQueryCompiler,
  SqliteQueryCompiler,
} from 'kysely';

/**
 * Names are in camel case in the code, and in snake case in the database. Kysely's plugin copies each query's whole
 * tree to rename them, so this one renames only what comes back, and the compiler writes each name as it meets it.
 */
class CamelCaseRows extends CamelCasePlugin {
  override transformQuery({ node }: PluginTransformQueryArgs) {
    return node;
  }

  stored(node: IdentifierNode): IdentifierNode {
    return { ...node, name: this.snakeCase(node.name) };
  }
}

export const camelCaseRows = new CamelCaseRows();

class SqliteCompiler extends SqliteQueryCompiler {
  protected override visitIdentifier(node: IdentifierNode) {
    super.visitIdentifier(camelCaseRows.stored(node));
  }
}

class PostgresCompiler extends PostgresQueryCompiler {
  protected override visitIdentifier(node: IdentifierNode) {
    super.visitIdentifier(camelCaseRows.stored(node));
  }
}

export const inSnakeCase = (dialect: Dialect, engine: 'sqlite' | 'postgres'): Dialect =>
  Object.assign(dialect, {
    createQueryCompiler: () => (engine === 'sqlite' ? new SqliteCompiler() : new PostgresCompiler()),
  });
