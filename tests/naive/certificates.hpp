#pragma once

#include <string>

namespace naive {

/// Whether the text of one proof, from its claim to its last step, holds. It follows docs/proofs.md
/// on a mailbox, and trusts the text to be well formed.
bool certificate_holds(const std::string& text);

}  // namespace naive
