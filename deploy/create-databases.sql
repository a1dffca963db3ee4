-- Postgres runs this once, when its volume is empty. Neither account is a superuser.
\getenv gatehouse_password DATABASE_PASSWORD
\getenv keycloak_password KEYCLOAK_DATABASE_PASSWORD

create role gatehouse login password :'gatehouse_password';
create role keycloak login password :'keycloak_password';

create database gatehouse owner gatehouse;
create database hasura owner gatehouse;
create database keycloak owner keycloak;
revoke connect on database gatehouse, hasura, keycloak from public;
