#pragma once

#include "core/runtime/run_context.h"
#include "core/words/dictionary.h"

namespace tiescope {

inline constexpr qsizetype maxDictionaryCategoryCount = 1000;

/// The result of reading a dictionary file.
struct DictionaryFile {
    Dictionary dictionary;
    QStringList skippedEntries; ///< Unsupported entries, as written in the file.
};

/// Reads LIWC's .dic or .dicx. Throws Error if the file is malformed.
DictionaryFile readDictionary(const QString& path, const QString& encoding, const RunContext& context);

} // namespace tiescope
