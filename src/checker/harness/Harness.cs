// Runs solution.cs for the checker. docs/checking.md describes the requests and the replies.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Text.RegularExpressions;
using System.Threading;

static class StoneflipHarness
{
    const int StackBytes = 64 << 20;
    const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic
        | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
    static readonly string Method = Environment.GetEnvironmentVariable("METHOD");

    static MethodInfo Find(Assembly assembly, string name, int fewestParameters)
    {
        MethodInfo found = null;

        foreach (var type in assembly.GetTypes())
            foreach (var method in type.GetMethods(Declared))
            {
                int count = method.GetParameters().Length;

                if (type.Name != nameof(StoneflipHarness) && method.Name == name && !method.IsAbstract
                    && count >= fewestParameters && count <= 1 && (found == null || method.IsPublic))
                    found = method;
            }
        return found ?? throw new MissingMethodException(name);
    }

    static object Parse(string request, Type type)
    {
        if (type == typeof(string) || type.IsPrimitive) return Convert.ChangeType(request, type);
        if (type == typeof(long[])) return Array.ConvertAll(request.Split(' '), long.Parse);

        var values = Array.ConvertAll(request.Split(' '), int.Parse);
        return type.IsArray ? (object) values : new List<int>(values);
    }

    static string Call(MethodInfo method, string request)
    {
        var owner = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
        var answer = method.Invoke(owner, new[] { Parse(request, method.GetParameters()[0].ParameterType) });

        return answer is bool ? answer.ToString().ToLowerInvariant() : $"{answer ?? "null"}";
    }

    // A copy of the assembly has fresh static fields.
    static void RunProgram()
    {
        var copy = Assembly.Load(File.ReadAllBytes("program.exe"), File.ReadAllBytes("program.exe.mdb"));
        var main = Find(copy, "Main", 0);

        Console.SetIn(new StreamReader(Console.OpenStandardInput()));
        Console.SetOut(new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true });
        main.Invoke(null, main.GetParameters().Length == 0 ? null : new object[] { new string[0] });
    }

    static void Serve()
    {
        // With a buffer of its own, the stream would wait for more than has been sent.
        var requests = new StreamReader(
            new FileStream("/dev/fd/3", FileMode.Open, FileAccess.Read, FileShare.ReadWrite, 1));
        var replies = new StreamWriter(new FileStream("/dev/fd/4", FileMode.Open, FileAccess.Write));
        var method = string.IsNullOrEmpty(Method) ? null : Find(Assembly.GetExecutingAssembly(), Method, 1);
        bool hasThreads = method == null && Regex.IsMatch(File.ReadAllText("solution.cs"), @"\bThread\b");

        for (string request; (request = requests.ReadLine()) != null;)
        {
            if (method == null) RunProgram();
            // Threads cannot be listed, but the end of the process waits for them, and is a reply too.
            if (method == null && hasThreads) return;
            replies.WriteLine("=" + (method == null ? "" : Call(method, request).Replace('\n', ' ')));
            replies.Flush();
        }
    }

    static void Crash(Exception error)
    {
        int line = 0;

        foreach (var frame in new StackTrace(error, true).GetFrames() ?? new StackFrame[0])
            if (line == 0 && Path.GetFileName(frame.GetFileName()) == "solution.cs")
                line = frame.GetFileLineNumber();
        Console.Error.WriteLine($"solution.cs:{line}: {error.GetType().Name}: {error.Message}");
        Environment.Exit(1);
    }

    static void Main()
    {
        AppDomain.CurrentDomain.UnhandledException +=
            (sender, ending) => Crash(((Exception) ending.ExceptionObject).GetBaseException());
        new Thread(() =>
        {
            try
            {
                Serve();
            }
            catch (Exception error)
            {
                Crash(error.GetBaseException());
            }
        }, StackBytes).Start();
    }
}
