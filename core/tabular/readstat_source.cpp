#include "core/tabular/readstat_source.h"

#include "core/base/text.h"
#include "core/tabular/readstat_variables.h"
#include "core/tabular/record_source.h"

#include <QFile>

#include <readstat.h>

#include <cmath>
#include <condition_variable>
#include <thread>

namespace tiescope {

namespace {

/// The callbacks of one pass over a file. Without `onValue`, the pass skips the data.
struct ReadStatHandlers {
    std::function<void(readstat_metadata_t*)> onMetadata;
    std::function<void(readstat_variable_t*, const char* labelSetName)> onVariable;
    std::function<void(const char* labelSetName, readstat_value_t code, const char* label)> onValueLabel;
    std::function<void(readstat_variable_t*, readstat_value_t)> onValue;
    std::exception_ptr exception;

    /// Calls `handler` of the ReadStatHandlers at `handlers`. Exceptions must not unwind through the C library.
    template <typename Handler, typename... Arguments>
    static int callHandler(void* handlers, Handler handler, Arguments... arguments) {
        auto& self = *static_cast<ReadStatHandlers*>(handlers);
        try {
            if (self.*handler) {
                (self.*handler)(arguments...);
            }
            return READSTAT_HANDLER_OK;
        } catch (...) {
            self.exception = std::current_exception();
            return READSTAT_HANDLER_ABORT;
        }
    }
};

struct ReadStatFile {
    QString path;
    QString formatName;
    QByteArray encoding;
    readstat_error_t (*parseFile)(readstat_parser_t*, const char*, void*);

    void runPass(ReadStatHandlers handlers) const {
        using Handlers = ReadStatHandlers;
        const std::unique_ptr<readstat_parser_t, void (*)(readstat_parser_t*)> parser(readstat_parser_init(),
                                                                                      readstat_parser_free);
        readstat_set_file_character_encoding(parser.get(), encoding.isEmpty() ? nullptr : encoding.constData());
        readstat_set_metadata_handler(parser.get(), [](readstat_metadata_t* metadata, void* self) {
            return Handlers::callHandler(self, &Handlers::onMetadata, metadata);
        });
        readstat_set_variable_handler(parser.get(),
                                      [](int, readstat_variable_t* variable, const char* name, void* self) {
                                          return Handlers::callHandler(self, &Handlers::onVariable, variable, name);
                                      });
        if (handlers.onValue) {
            readstat_set_value_handler(parser.get(),
                                       [](int, readstat_variable_t* variable, readstat_value_t value, void* self) {
                                           return Handlers::callHandler(self, &Handlers::onValue, variable, value);
                                       });
        } else {
            readstat_set_value_label_handler(
                parser.get(), [](const char* name, readstat_value_t code, const char* label, void* self) {
                    return Handlers::callHandler(self, &Handlers::onValueLabel, name, code, label);
                });
        }
        const readstat_error_t error = parseFile(parser.get(), QFile::encodeName(path).constData(), &handlers);
        if (handlers.exception) {
            std::rethrow_exception(handlers.exception);
        }
        if (error == READSTAT_ERROR_UNSUPPORTED_CHARSET || error == READSTAT_ERROR_CONVERT_BAD_STRING) {
            throw Error({path}, Text::tr("The file's text is not valid in its encoding, or that encoding is unknown."),
                        ErrorHint::Encoding);
        }
        if (error != READSTAT_OK) {
            throw makeDamagedFileError(path, formatName, readstat_error_message(error));
        }
    }
};

struct ReadStatVariable {
    QString name;
    TimeEncoding timeEncoding = TimeEncoding::None;
    std::string labelSetName;
    bool isOrdinalOrScale = false;
    std::vector<std::pair<double, double>> missingRanges;
    ValueLabels labels; ///< Empty if the codes are the values.
};

ReadStatVariable describeVariable(const readstat_variable_t* variable, const char* labelSetName) {
    ReadStatVariable description{.name = readstat_variable_get_name(variable),
                                 .timeEncoding = parseDisplayFormat(readstat_variable_get_format(variable)),
                                 .isOrdinalOrScale =
                                     readstat_variable_get_measure(variable) > READSTAT_MEASURE_NOMINAL};
    if (readstat_variable_get_type_class(variable) == READSTAT_TYPE_CLASS_NUMERIC) {
        description.labelSetName = labelSetName != nullptr ? labelSetName : "";
        for (int index = 0; index < readstat_variable_get_missing_ranges_count(variable); ++index) {
            description.missingRanges.emplace_back(
                readstat_double_value(readstat_variable_get_missing_range_lo(variable, index)),
                readstat_double_value(readstat_variable_get_missing_range_hi(variable, index)));
        }
    }
    return description;
}

void assignValueLabels(std::vector<ReadStatVariable>& variables, const std::map<std::string, ValueLabels>& labelSets) {
    std::map<ValueLabels, int> variableCounts;
    for (ReadStatVariable& variable : variables) {
        if (const auto labelSet = labelSets.find(variable.labelSetName); labelSet != labelSets.end()) {
            variable.labels = labelSet->second;
            for (const auto& [low, high] : variable.missingRanges) {
                std::erase_if(variable.labels,
                              [&](const auto& entry) { return entry.first >= low && entry.first <= high; });
            }
            ++variableCounts[variable.labels];
        }
    }
    for (ReadStatVariable& variable : variables) {
        if (!areLabelsValues(variable.labels, variable.isOrdinalOrScale || variableCounts[variable.labels] > 1)) {
            variable.labels.clear();
        }
    }
}

void addReadStatValue(const ReadStatVariable& variable, readstat_value_t value, RecordWriter& records) {
    if (readstat_value_type_class(value) == READSTAT_TYPE_CLASS_STRING) {
        const char* text = readstat_string_value(value);
        records.addText(text != nullptr ? text : "");
    } else if (const double number = readstat_double_value(value); std::isnan(number)) {
        records.addEmpty();
    } else if (const auto label = variable.labels.find(number); label != variable.labels.end()) {
        records.addText(label->second);
    } else if (readstat_value_type(value) == READSTAT_TYPE_FLOAT && variable.timeEncoding == TimeEncoding::None) {
        records.addFloat(readstat_float_value(value));
    } else {
        addEncodedTime(number, variable.timeEncoding, records);
    }
}

/// ReadStat pushes all values through callbacks, so it runs on its own thread, which is paused except during
/// readRecords().
class ReadStatReader final : public RecordReader {
public:
    explicit ReadStatReader(ReadStatFile file) : m_file(std::move(file)) {
        // Stata stores its labels after the data, so they need a pass of their own.
        std::map<std::string, ValueLabels> labelSets;
        m_file.runPass({.onMetadata = [&](auto* metadata) { m_declaredRowCount = readstat_get_row_count(metadata); },
                        .onVariable =
                            [&](const readstat_variable_t* variable, const char* labelSetName) {
                                if (m_variables.size() == maxColumnCount) {
                                    throw makeColumnLimitError(m_file.path);
                                }
                                m_variables.push_back(describeVariable(variable, labelSetName));
                            },
                        .onValueLabel =
                            [&](const char* labelSetName, readstat_value_t code, const char* label) {
                                if (label != nullptr && std::isfinite(readstat_double_value(code))) {
                                    labelSets[labelSetName][readstat_double_value(code)] = label;
                                }
                            }});
        labelSets.erase("");
        assignValueLabels(m_variables, labelSets);
    }

    [[nodiscard]] std::optional<QStringList> getColumnNames() const override {
        QStringList names;
        for (const ReadStatVariable& variable : m_variables) {
            names << variable.name;
        }
        return names;
    }
    [[nodiscard]] double getReadFraction() const override {
        return m_declaredRowCount > 0 ? static_cast<double>(m_rowCount) / m_declaredRowCount : 0;
    }

    bool readRecords(std::size_t byteCount, RecordWriter& records, DeferredWrite& /*deferredWrite*/) override {
        std::unique_lock lock(m_mutex);
        m_records = &records;
        m_endSize = records.bytes().size() + byteCount;
        if (!m_thread.joinable()) {
            m_thread = std::jthread([this](const std::stop_token& stopToken) { parseValues(stopToken); });
        }
        m_condition.notify_all();
        m_condition.wait(lock, [this] { return m_records == nullptr; });
        if (m_exception) {
            std::rethrow_exception(m_exception);
        }
        return !m_isFinished;
    }

private:
    void parseValues(const std::stop_token& stopToken) {
        std::unique_lock lock(m_mutex);
        const auto returnRecords = [this] {
            m_records = nullptr;
            m_condition.notify_all();
        };
        const auto addValue = [&](readstat_variable_t* variable, readstat_value_t value) {
            const auto column = static_cast<std::size_t>(readstat_variable_get_index(variable));
            if (readstat_value_is_missing(value, variable) != 0) {
                m_records->addEmpty();
            } else {
                addReadStatValue(m_variables.at(column), value, *m_records);
            }
            if (column + 1 < m_variables.size()) {
                return;
            }
            m_records->endRecord();
            ++m_rowCount;
            if (m_records->bytes().size() >= m_endSize) {
                returnRecords();
                if (!m_condition.wait(lock, stopToken, [this] { return m_records != nullptr; })) {
                    throw Cancelled();
                }
            }
        };
        try {
            m_file.runPass({.onValue = addValue});
            if (m_rowCount < m_declaredRowCount || !m_records->hasCompleteRecords()) {
                throw makeDamagedFileError(m_file.path, m_file.formatName, Text::tr("rows are missing"));
            }
        } catch (...) {
            m_exception = std::current_exception();
        }
        m_isFinished = true;
        returnRecords();
    }

    ReadStatFile m_file;
    std::vector<ReadStatVariable> m_variables;
    int m_declaredRowCount = 0; ///< Negative if the file does not say.
    std::int64_t m_rowCount = 0;

    std::mutex m_mutex;
    std::condition_variable_any m_condition;
    RecordWriter* m_records = nullptr; ///< Set while the thread is to fill it.
    std::size_t m_endSize = 0;
    bool m_isFinished = false;
    std::exception_ptr m_exception;
    std::jthread m_thread; ///< Last, so that it is joined first.
};

} // namespace

bool hasSpssSignature(std::string_view head) {
    return head.starts_with("$FL2") || head.starts_with("$FL3");
}

bool hasStataSignature(std::string_view head) {
    // Before Stata 13, a file starts with its version, its byte order and the constant 1.
    return head.starts_with("<stata_dta>") ||
           (head.size() > 3 && head[0] >= 104 && head[0] <= 115 && (head[1] == 1 || head[1] == 2) && head[2] == 1);
}

std::unique_ptr<TableSource> openSpss(const QString& path, const ReadOptions& options,
                                      const ColumnNamePredicate& isKnownName) {
    const ReadStatFile file{path, "SPSS", options.encoding.toUtf8(), readstat_parse_sav};
    return makeRecordSource(std::make_unique<ReadStatReader>(file), path, options, isKnownName);
}

std::unique_ptr<TableSource> openStata(const QString& path, const ReadOptions& options,
                                       const ColumnNamePredicate& isKnownName) {
    const ReadStatFile file{path, "Stata", options.encoding.toUtf8(), readstat_parse_dta};
    return makeRecordSource(std::make_unique<ReadStatReader>(file), path, options, isKnownName);
}

} // namespace tiescope
