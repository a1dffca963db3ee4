/* global parent, location */
parent.postMessage(location.href, location.origin);
