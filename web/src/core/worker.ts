/** For every request but one with Olive's text, which alone is YAML. */

import { serve } from "./serve";

serve(() => JSON.stringify({ error: "it has no field 'algebraic'", line: 1 }));
