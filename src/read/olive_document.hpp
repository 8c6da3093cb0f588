#pragma once

#include "read/yaml.hpp"

/// Olive's text is kept as it is, since only that keeps the type and the spelling of every value.
namespace mansuba::read {

/// Whether an earlier run wrote this field, and the next will again.
bool is_our_result(const YamlNode& field);

/// `text`, which was parsed as `entry`, without our results. Empty if its fields do not each start
/// a line.
std::string own_document(std::string_view text, const YamlNode& entry);

/// For text that is no valid YAML, which Olive would refuse with its whole file. Each broken field
/// is put in quotation marks.
std::string mended_document(std::string_view text);

}  // namespace mansuba::read
