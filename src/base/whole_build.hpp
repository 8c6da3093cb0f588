#pragma once

namespace mansuba {

/// Stands before code that few users need. It does nothing, but in the lean core that the page
/// starts with, where it asks for the whole one and never returns. The linker then leaves out all
/// that follows it.
void require_whole_build();

}  // namespace mansuba
