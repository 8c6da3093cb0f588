/** With the lean core, which most requests need no more than. */

import createCore from "../../generated/core.js";
import { serve } from "./serve";

serve(createCore);
