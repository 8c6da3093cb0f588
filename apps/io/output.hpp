#pragma once

#include <string>
#include <string_view>

namespace mansuba::io {

/// These throw `std::system_error`, as for a full disk or a closed pipe.
[[noreturn]] void fail_to_write(std::string_view name);
void write_all(int descriptor, std::string_view text, std::string_view name);
void write_stdout(std::string_view text);

/// A failure is ignored, as there is nowhere left to report it.
void write_stderr(std::string_view text);

/// "file:line: cause", without the line when it is 0.
std::string located(std::string_view file, std::size_t line, std::string_view cause);

/// Takes the numbers of closed standard streams, so that no file is opened under one of them and
/// gets the messages. Using such a stream still fails.
void reserve_standard_streams();

}  // namespace mansuba::io
