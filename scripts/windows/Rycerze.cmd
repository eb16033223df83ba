@echo off
rem A double-click serves the game. With arguments, this is the `rycerze` command.
rem Keep this file ASCII: cmd reads it in the machine's own code page.
setlocal
if not exist "%~dp0python\python.exe" goto packed
set "PATH=%~dp0python;%~dp0python\Library\bin;%PATH%"
if "%~1"=="" goto serve
"%~dp0python\python.exe" -I -m rycerze_site %*
exit /b %errorlevel%

:serve
title Rycerze
"%~dp0python\python.exe" -I -m rycerze_site serve
if errorlevel 1 pause
exit /b

:packed
echo Najpierw rozpakuj archiwum: prawy przycisk myszy na pliku zip.
echo Unpack the zip first: right-click it, and choose Extract All.
pause
exit /b 1
