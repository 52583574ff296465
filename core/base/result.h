#pragma once

#include "core/base/diagnostic.h"

#include <tl/expected.hpp>

#include <utility>

namespace tw {

template <typename Value>
using Result = tl::expected<Value, Diagnostic>;
using Status = Result<void>;

inline tl::unexpected<Diagnostic> fail(Diagnostic diagnostic)
{
    return tl::unexpected<Diagnostic>(std::move(diagnostic));
}

inline tl::unexpected<Diagnostic> fail(const QString &file, const QString &cause, const QString &remedy = {})
{
    return fail(error(file, cause, remedy));
}

inline tl::unexpected<Diagnostic> fail(const QString &file, int line, const QString &cause, const QString &remedy = {})
{
    return fail(error(file, line, cause, remedy));
}

} // namespace tw

/// Returns the error of a failed Result or Status from the enclosing function.
#define TW_TRY(...)                                                                                                    \
    do {                                                                                                               \
        if (const auto &twTried = (__VA_ARGS__); !twTried)                                                             \
            return ::tw::fail(twTried.error());                                                                        \
    } while (false)
