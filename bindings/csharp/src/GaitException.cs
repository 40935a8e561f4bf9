using System;
using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>Why the library refused a call.</summary>
    [CName("GAIT_ERROR_")]
    public enum ErrorCode
    {
        /// <summary>A value is not finite, or is out of range.</summary>
        Argument = 1,
        /// <summary>Native memory ran out.</summary>
        Memory = 2,
        /// <summary>Too far from the origin, or too many of something.</summary>
        Limit = 3,
        /// <summary>The shape or mesh has been removed.</summary>
        StaleId = 4,
        /// <summary>An unknown name, key or tick.</summary>
        NotFound = 5,
        /// <summary>Text or bytes that cannot be read.</summary>
        Format = 6,
        /// <summary>Only from the C loaders.</summary>
        File = 7,
    }

    /// <summary>The library refused a call, and changed nothing. The message names the cause.</summary>
    public sealed class GaitException : Exception
    {
        internal GaitException(ErrorCode code, string message) : base(message)
        {
            Code = code;
        }

        /// <summary>The kind of fault.</summary>
        public ErrorCode Code { get; }
    }

    [CName("gait_error"), StructLayout(LayoutKind.Sequential)]
    unsafe struct Error
    {
        public ErrorCode Code;
        public fixed byte Message[508];

        public static GaitException Exception(Error* error) =>
            new GaitException(error->Code, Utf8.Read(error->Message));

        public static void Check(byte succeeded, Error* error)
        {
            if (succeeded == 0) throw Exception(error);
        }

        /// <summary>Whether a search found anything. Any other failure throws.</summary>
        public static bool Found(bool succeeded, Error* error)
        {
            if (!succeeded && error->Code != ErrorCode.NotFound) throw Exception(error);
            return succeeded;
        }
    }
}
