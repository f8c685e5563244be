#include "core/graph/ge_enums.h"

#include "core/graph/data_type.h"
#include "core/graph/operator_types.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <array>

namespace passlens {
namespace {

constexpr auto formats = std::to_array<const char*>({"NCHW",
                                                     "NHWC",
                                                     "ND",
                                                     "NC1HWC0",
                                                     "FRACTAL_Z",
                                                     "NC1C0HWPAD",
                                                     "NHWC1C0",
                                                     "FSR_NCHW",
                                                     "FRACTAL_DECONV",
                                                     "C1HWNC0",
                                                     "FRACTAL_DECONV_TRANSPOSE",
                                                     "FRACTAL_DECONV_SP_STRIDE_TRANS",
                                                     "NC1HWC0_C04",
                                                     "FRACTAL_Z_C04",
                                                     "CHWN",
                                                     "FRACTAL_DECONV_SP_STRIDE8_TRANS",
                                                     "HWCN",
                                                     "NC1KHKWHWC0",
                                                     "BN_WEIGHT",
                                                     "FILTER_HWCK",
                                                     "HASHTABLE_LOOKUP_LOOKUPS",
                                                     "HASHTABLE_LOOKUP_KEYS",
                                                     "HASHTABLE_LOOKUP_VALUE",
                                                     "HASHTABLE_LOOKUP_OUTPUT",
                                                     "HASHTABLE_LOOKUP_HITS",
                                                     "C1HWNCoC0",
                                                     "MD",
                                                     "NDHWC",
                                                     "FRACTAL_ZZ",
                                                     "FRACTAL_NZ",
                                                     "NCDHW",
                                                     "DHWCN",
                                                     "NDC1HWC0",
                                                     "FRACTAL_Z_3D",
                                                     "CN",
                                                     "NC",
                                                     "DHWNC",
                                                     "FRACTAL_Z_3D_TRANSPOSE",
                                                     "FRACTAL_ZN_LSTM",
                                                     "FRACTAL_Z_G",
                                                     "FORMAT_RESERVED",
                                                     "ALL",
                                                     "NULL",
                                                     "ND_RNN_BIAS",
                                                     "FRACTAL_ZN_RNN",
                                                     "NYUV",
                                                     "NYUV_A",
                                                     "NCL",
                                                     "FRACTAL_Z_WINO",
                                                     "C1HWC0",
                                                     "FRACTAL_NZ_C0_16",
                                                     "FRACTAL_NZ_C0_32",
                                                     "FRACTAL_NZ_C0_2",
                                                     "FRACTAL_NZ_C0_4",
                                                     "FRACTAL_NZ_C0_8"});

QString describeFormat(std::int64_t number)
{
    if (number < 0 || (number & 0xff) >= std::ssize(formats)) {
        return {};
    }
    QStringList parts{formats.at(number & 0xff)};
    if (const std::int64_t subFormat = number >> 8 & 0xffff; subFormat != 0) {
        parts += Tr::tr("sub-format %1").arg(subFormat);
    }
    if (const std::int64_t code = number >> 24 & 0xf; code != 0) {
        parts += QStringLiteral("C0=%1").arg(1 << (code - 1));
    }
    return parts.join(u", ");
}

} // namespace

QString meaningOf(std::string_view key, std::int64_t number)
{
    if (isOneOf(key, {"format_for_int", "origin_format_for_int"})) {
        return describeFormat(number);
    }
    if (isOneOf(key, {"dst_type", "src_type", "out_type", "output_type", "dtype", "T", "SrcT", "DstT"})) {
        const DataType* type = dataTypeWithApiNumber(number);
        return type ? printable(type->name) : QString();
    }
    return {};
}

} // namespace passlens
