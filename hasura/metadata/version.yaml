# Generated from hasura/policy by `npm run codegen`. Do not edit.
version: 3
