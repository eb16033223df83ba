@echo off
rem A double-click writes a backup beside this file.
call "%~dp0Rycerze.cmd" backup "%~dp0."
pause
