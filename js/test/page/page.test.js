// The Memory page and its routes, in Chromium against real DSH. One process runs them all, to share one of each.
// The last leaves the host changed.
/* oxlint-disable import/no-unassigned-import */
import './parts/about.js'
import './parts/list.js'
import './parts/selection.js'
import './parts/editor.js'
import './parts/recall.js'
import './parts/conversations.js'
import './parts/agenda.js'
import './parts/transfer.js'
import './parts/checks.js'
import './parts/settings.js'
import './parts/http.js'
import './parts/map.js'
import './parts/looks.js'
import './parts/status.js'
