#pragma once

#include "proof/proof.hpp"
#include "report/report.hpp"

/// A certificate file, as docs/proofs.md specifies it: a start, any number of proofs, and an end.
namespace mansuba::report {

inline std::string certificate_start() {
  return concat("mansuba proof ", proof::format_version, '\n');
}
inline std::string certificate_end(std::size_t proofs) { return concat("end ", proofs, '\n'); }
void write_proof(const proof::Proof& proof, const Sink& sink);

/// What a proof claims, as in "White mates within 2 by Ra6". Its first step must be legal.
std::string claim_of(const proof::Proof& proof);

}  // namespace mansuba::report
