#pragma once

#include "core/base/diagnostic.h"

#include <QByteArrayView>

#include <span>

namespace tw {

enum class Packing { Zlib, Gzip, Zstd };

/// False if the data is damaged, or unpacks to more or less than `out` holds. No more than that is ever unpacked.
bool unpackExactly(Packing packing, QByteArrayView packed, std::span<char> out);

Diagnostic unpackingLimitError(const QString &file);

} // namespace tw
