#pragma once

#include <string>

/// The plain solutions under problems/, called in this process.
namespace naive {

std::string petrick(const std::string& input);
std::string jocdesah(const std::string& input);
std::string traveling_queen(const std::string& input);

}  // namespace naive
