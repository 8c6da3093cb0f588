#pragma once

#include "mansuba/source.hpp"
#include "proof/proof.hpp"

namespace mansuba::input {

/// A proof, and where it stands in its file.
struct LocatedProof {
  proof::Proof proof;
  std::size_t claim_line;
  std::vector<std::size_t> step_lines{};

  [[nodiscard]] std::size_t line_of(const proof::Fault& fault) const {
    return fault.step ? step_lines[*fault.step] : claim_line;
  }
};

/// Reads a certificate file, as docs/proofs.md specifies it, without checking what it says.
class ProofReader {
 public:
  explicit ProofReader(LineReader& lines) : lines_(lines) {}

  /// Nothing at the end. Throws `InputError`, also for a file that is cut short.
  std::optional<LocatedProof> next();

 private:
  std::optional<LocatedProof> read_next();
  LocatedProof read_proof(proof::Proof claim);
  std::string_view require_line();

  LineReader& lines_;
  /// The line after the header or the last proof.
  std::string held_;
  /// The proofs since the last header; nothing before a header.
  std::optional<std::int64_t> count_;
  bool has_started_ = false;
};

}  // namespace mansuba::input
