#include "cli/contest/zip.hpp"

#include <minizip/zip.h>

#include <stdexcept>

namespace mansuba::cli {
namespace {

/// What minizip writes to, in place of a file.
struct MemoryFile {
  std::string bytes;
  std::size_t place = 0;

  static MemoryFile& of(void* stream) { return *static_cast<MemoryFile*>(stream); }
};

zlib_filefunc64_def functions_for(MemoryFile& memory) {
  zlib_filefunc64_def functions{};
  functions.opaque = &memory;
  functions.zopen64_file = [](void* opaque, const void*, int) { return opaque; };
  functions.zwrite_file = [](void*, void* stream, const void* data, uLong size) {
    MemoryFile& file = MemoryFile::of(stream);
    file.bytes.replace(file.place, size, static_cast<const char*>(data), size);
    file.place += size;
    return size;
  };
  functions.ztell64_file = [](void*, void* stream) -> ZPOS64_T {
    return MemoryFile::of(stream).place;
  };
  functions.zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) {
    MemoryFile& file = MemoryFile::of(stream);
    file.place = offset + (origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                           : origin == ZLIB_FILEFUNC_SEEK_CUR ? file.place
                                                              : file.bytes.size());
    return 0L;
  };
  functions.zclose_file = functions.zerror_file = [](void*, void*) { return 0; };
  return functions;
}

}  // namespace

std::string zip_of(const contest::Files& files) {
  MemoryFile memory;
  zlib_filefunc64_def functions = functions_for(memory);
  zipFile archive = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
  zip_fileinfo info{};
  info.tmz_date.tm_mday = 1;
  info.tmz_date.tm_year = 2000;
  bool is_whole = archive != nullptr;
  for (const auto& [path, text] : files) {
    is_whole =
        is_whole &&
        zipOpenNewFileInZip(archive, path.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                            Z_DEFLATED, Z_DEFAULT_COMPRESSION) == ZIP_OK &&
        zipWriteInFileInZip(archive, text.data(), static_cast<unsigned>(text.size())) == ZIP_OK;
  }
  if (zipClose(archive, nullptr) != ZIP_OK || !is_whole)
    throw std::runtime_error("cannot make the zip archive");
  return memory.bytes;
}

}  // namespace mansuba::cli
