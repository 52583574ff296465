#include "core/base/unpack.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <isa-l/igzip_lib.h>
#include <zstd.h>

#include <memory>

namespace tw {

bool unpackExactly(Packing packing, QByteArrayView packed, std::span<char> out)
{
    if (packing == Packing::Zstd)
        return ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size()) == out.size();
    const auto state = std::make_unique<inflate_state>();
    isal_inflate_init(state.get());
    state->crc_flag = packing == Packing::Gzip ? ISAL_GZIP : ISAL_ZLIB;
    state->next_in = reinterpret_cast<uchar *>(const_cast<char *>(packed.data()));
    state->avail_in = static_cast<quint32>(packed.size());
    state->next_out = reinterpret_cast<uchar *>(out.data());
    state->avail_out = static_cast<quint32>(out.size());
    return isal_inflate(state.get()) == ISAL_DECOMP_OK && state->block_state == ISAL_BLOCK_FINISH &&
           state->avail_out == 0;
}

Diagnostic unpackingLimitError(const QString &file)
{
    return error(file, Tr::tr("the file unpacks to more than the limit of %1 MiB").arg(limits::mapBytes >> 20));
}

} // namespace tw
