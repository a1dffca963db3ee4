/* global location, parent */
// keycloak-js asks whether its frames get cookies. They do, because they share the app's origin.
parent.postMessage("supported", location.origin);
